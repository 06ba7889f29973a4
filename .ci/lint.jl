# Checks Julia files with what Julia 1.12 itself ships, since its linters need a package registry:
# syntax, layout, and in the package undefined names, ambiguous methods and missing docstrings.
using Test

pushfirst!(LOAD_PATH, joinpath(@__DIR__, "..", "bindings", "julia"))
using KCF

findings = String[]

visit(action::Function, node) = action(node)
visit(action::Function, node::Core.ReturnNode) = isdefined(node, :val) && visit(action, node.val)

function visit(action::Function, node::Expr)
    action(node)
    foreach(child -> visit(action, child), node.args)
end

for file in ARGS
    visit(Meta.parseall(read(file, String); filename = file)) do node
        Meta.isexpr(node, (:error, :incomplete)) && push!(findings, "$file: $(node.args[1])")
    end
    for (number, line) in enumerate(eachline(file))
        textwidth(line) > 100 && push!(findings, "$file:$number: longer than 100 columns")
        occursin(r"\t|\s$", line) && push!(findings, "$file:$number: a tab or a trailing space")
    end
end

Base.visit(Core.methodtable) do method
    method.module === KCF || return
    for statement in Base.uncompressed_ast(method).code
        visit(statement) do node
            if node isa GlobalRef && !isdefined(node.mod, node.name)
                push!(findings, "$(method.file):$(method.line): $(node.name) is not defined")
            end
        end
    end
end

append!(findings, "ambiguous: $pair" for pair in detect_ambiguities(KCF))
append!(findings, "unbound type parameter: $method" for method in detect_unbound_args(KCF))
append!(findings, "no docstring: $name" for name in Docs.undocumented_names(KCF))

foreach(println, findings)
exit(isempty(findings) ? 0 : 1)
