# Compiles libkcf for KCF.install(), in a process of its own so that the package need not load Pkg.
# Usage: install.jl LIBRARY PROJECT...
import LibGit2, Pkg, TOML

const PACKAGE = dirname(@__DIR__)

# A developed package lies in kcf's sources. An added one is cloned again from where it came.
function find_sources(projects::Vector{String}, scratch::String)::String
    checkout = dirname(dirname(PACKAGE))
    isfile(checkout, "include", "kcf.h") && return checkout
    uuid = Base.UUID(TOML.parsefile(joinpath(PACKAGE, "Project.toml"))["uuid"])
    for project in projects
        Pkg.activate(project; io = devnull)
        origin = get(Pkg.dependencies(), uuid, nothing)
        isnothing(origin) || isnothing(origin.git_source) ||
            return clone(origin.git_source, origin.git_revision, joinpath(scratch, "kcf"))
    end
    error("KCF was not added from a git URL or a checkout, so the library's sources are unknown")
end

function clone(url::String, revision::String, folder::String)::String
    repository = LibGit2.clone(url, folder)
    is_branch = !isnothing(LibGit2.lookup_branch(repository, "origin/$revision", true))
    commit = LibGit2.revparseid(repository, "$(is_branch ? "origin/" : "")$revision^{commit}")
    LibGit2.checkout!(repository, string(commit))
    return folder
end

words(variable::String, default::String)::Vector{String} =
    Base.shell_split(get(ENV, variable, default))

struct Toolchain
    compiler::Vector{String}
    include_flags::Vector{String}
    archive::String # lp_solve's, or "" where it is shared
    link_flags::Vector{String}
end

function toolchains(compiler::Vector{String}, prefix::String)::Vector{Toolchain}
    isnothing(Sys.which(first(compiler))) && return Toolchain[]
    if isempty(prefix)
        archive = readchomp(`$compiler -print-file-name=liblpsolve55_pic.a`)
        return [Toolchain(compiler, [], archive, ["-lcolamd", "-ldl"]),
                Toolchain(compiler, [], "", ["-llpsolve55"])]
    end
    headers, folder = ["-I$prefix/include"], joinpath(prefix, "lib")
    return [Toolchain(compiler, headers, joinpath(folder, "liblpsolve55_pic.a"), []),
            Toolchain(compiler, headers, "", ["-L$folder", "-Wl,-rpath,$folder", "-llpsolve55"])]
end

function works(tools::Toolchain, scratch::String)::Bool
    probe = joinpath(scratch, "probe.cpp")
    write(probe, "#include <lpsolve/lp_lib.h>\nint main() { return solve(make_lp(0, 1)); }\n")
    libraries = filter(!isempty, [tools.archive; tools.link_flags])
    return success(`$(tools.compiler) $(tools.include_flags) $probe -o $probe.out $libraries`)
end

# What the machine has; failing that, what conda-forge has, in an environment beside the library.
function find_toolchain(folder::String, scratch::String)::Toolchain
    usable(choices) = filter(tools -> works(tools, scratch), choices)
    compiler = words("CXX", "c++")
    found = usable(toolchains(compiler, get(ENV, "LP_SOLVE_PREFIX", "")))
    clients = filter(!isnothing, Sys.which.(["micromamba", "mamba", "conda"]))
    if isempty(found) && !isempty(clients)
        prefix, packages = joinpath(folder, "conda"), ["lp_solve"]
        if isnothing(Sys.which(first(compiler)))
            compiler, packages = [joinpath(prefix, "bin", "c++")], [packages; "cxx-compiler"]
        end
        run(`$(clients[1]) create -q -y -p $prefix --override-channels -c conda-forge $packages`)
        found = usable(toolchains(compiler, prefix))
    end
    isempty(found) && error(
        "libkcf needs a C++17 compiler and lp_solve 5.5. Put micromamba or conda on PATH, and ",
        "both are fetched without root; or set CXX and LP_SOLVE_PREFIX; or on Debian and Ubuntu, ",
        "install g++ and liblpsolve55-dev",
    )
    return first(found)
end

# src/exact/relax/lp_solve_isolation.hpp says why the archive's calls are renamed.
function lp_solve_flags(tools::Toolchain, sources::String, scratch::String)::Vector{String}
    if isempty(tools.archive) || isnothing(Sys.which("objcopy"))
        return filter(!isempty, [tools.archive; tools.link_flags])
    end
    symbols = joinpath(sources, "src", "packaging", "lp_solve.symbols")
    archive = joinpath(scratch, "lp_solve.a")
    run(`objcopy --redefine-syms $symbols $(tools.archive) $archive`)
    return [archive; tools.link_flags; "-Wl,--exclude-libs,ALL"]
end

function install(library::String, projects::Vector{String}, scratch::String)::Nothing
    sources, tools = find_sources(projects, scratch), find_toolchain(dirname(library), scratch)
    files = [joinpath(relpath(folder, sources), name)
             for (folder, _, names) in walkdir(joinpath(sources, "src")) for name in names]
    filter!(file -> endswith(file, ".cpp") && splitpath(file)[2] != "cli", files)
    @info "Compiling $(length(files)) files of libkcf, which takes a few minutes"
    # Without fused multiply-adds every processor rounds alike, and so finds the same ranking.
    compile = `$(tools.compiler) -std=c++17 $(words("CXXFLAGS", "-O3")) -ffp-contract=off -fPIC
               -pthread -fvisibility=hidden -DKCF_BUILDING -Iinclude -Isrc $(tools.include_flags)`
    jobs = parse(Int, get(ENV, "KCF_JOBS", string(min(Sys.CPU_THREADS, 8))))
    objects = asyncmap(enumerate(files); ntasks = jobs) do (number, file)
        object = joinpath(scratch, "$number.o")
        run(Cmd(`$compile -c $file -o $object`; dir = sources))
        object
    end
    linked = joinpath(scratch, basename(library))
    libraries = lp_solve_flags(tools, sources, scratch)
    run(`$(tools.compiler) -shared -pthread -o $linked $objects $libraries`)
    mv(linked, library; force = true)
    return nothing
end

mktempdir(scratch -> install(ARGS[1], ARGS[2:end], scratch))
