# Finding libkcf. It is opened at first use, so that the package loads and precompiles without it.

"""
    KCFError <: Exception

A refusal, with the cause and the place in `message`. `kind` is `:argument`, `:input`, `:option`,
`:scheme`, `:limit`, `:memory`, `:stopped`, `:internal`, or `:library` when libkcf is not found.
"""
struct KCFError <: Exception
    kind::Symbol
    message::String
end

Base.showerror(io::IO, error::KCFError) = print(io, "KCFError: ", error.message)

fail(kind::Symbol, @nospecialize(parts...))::Union{} = throw(KCFError(kind, string(parts...)))

const OWN_VERSION = pkgversion(@__MODULE__)
const OLDEST_LIBRARY = VersionNumber(OWN_VERSION.major, OWN_VERSION.minor)
const LIBRARY = Ref(C_NULL)

own_library()::String = joinpath(first(DEPOT_PATH), "kcf", "v$OWN_VERSION", "libkcf.$(Libdl.dlext)")

"""
    KCF.install()

Compiles libkcf into Julia's depot, without root, from the git URL or checkout that the package came
from. Returns the library's path.

It needs a C++17 compiler and lp_solve 5.5, and takes what the machine lacks from conda-forge if
`micromamba`, `mamba` or `conda` is on the path. It heeds `CXX`, `CXXFLAGS`, `LP_SOLVE_PREFIX` and
`KCF_JOBS`.
"""
function install()::String
    library, script = own_library(), joinpath(pkgdir(KCF), "deps", "install.jl")
    mkpath(dirname(library))
    projects = filter(isfile, Base.load_path())
    command = `$(Base.julia_cmd()) --startup-file=no $script $library $projects`
    success(run(ignorestatus(addenv(command, "JULIA_LOAD_PATH" => "@stdlib")))) ||
        fail(:library, "libkcf was not built; the lines above say why")
    return library
end

function open_library()::Ptr{Cvoid}
    path, major = get(ENV, "KCF_LIBRARY", ""), OLDEST_LIBRARY.major
    if isempty(path)
        names = ["libkcf.so.$major", "libkcf.$major", "libkcf-$major", "libkcf"]
        path = isfile(own_library()) ? own_library() : Libdl.find_library(names)
    end
    handle = isempty(path) ? nothing : Libdl.dlopen(path; throw_error = false)
    entry = isnothing(handle) ? nothing : Libdl.dlsym(handle, :kcf_version; throw_error = false)
    if isnothing(entry)
        fail(
            :library,
            isempty(path) ? "libkcf was not found" : "$(repr(path)) did not load as libkcf",
            ". Run `KCF.install()` to build it, or set KCF_LIBRARY to the path of libkcf.so.",
        )
    end
    version = VersionNumber(unsafe_string(@ccall $entry()::Cstring))
    if version.major != major || version < OLDEST_LIBRARY
        fail(:library, "$path is libkcf $version; this package needs $OLDEST_LIBRARY or a later ",
             "$major.x, which `KCF.install()` builds")
    end
    return handle
end

# The address of a C function. Two threads that both open the library get the same handle.
function c(name::Symbol)::Ptr{Cvoid}
    if LIBRARY[] == C_NULL
        LIBRARY[] = open_library()
    end
    return Libdl.dlsym(LIBRARY[], name)
end
