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

fail(kind::Symbol, parts...)::Union{} = throw(KCFError(kind, string(parts...)))

const OLDEST_LIBRARY = v"1.0.0"
const LIBRARY = Ref(C_NULL)

function open_library()::Ptr{Cvoid}
    path = get(ENV, "KCF_LIBRARY", "")
    if isempty(path)
        path = Libdl.find_library(["libkcf.so.$(OLDEST_LIBRARY.major)", "libkcf"])
    end
    handle = isempty(path) ? nothing : Libdl.dlopen(path; throw_error = false)
    entry = isnothing(handle) ? nothing : Libdl.dlsym(handle, :kcf_version; throw_error = false)
    if isnothing(entry)
        fail(
            :library,
            isempty(path) ? "libkcf was not found" : "$(repr(path)) did not load as libkcf",
            ". Run `./setup.sh install` in kcf's source folder, or set KCF_LIBRARY to the path ",
            "of libkcf.so.",
        )
    end
    version = VersionNumber(unsafe_string(@ccall $entry()::Cstring))
    if version.major != OLDEST_LIBRARY.major || version < OLDEST_LIBRARY
        fail(:library, "$path is libkcf $version; this package needs $OLDEST_LIBRARY or a later ",
             "$(OLDEST_LIBRARY.major).x")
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
