# Files, as the bytes that the library reads.

struct Texts <: Input
    contents::Vector{Vector{UInt8}}
    sources::Vector{String}
    options::Options
end

"""
    read_rankings(files; input, encoding, options...)
    read_rankings(io::IO; input, encoding, options...)

Rankings from one file or several, in any format that the program reads; a file may be gzipped.
`:orders`, `:brackets` and `:preflib` are recognised, and `input` names any other format, such as
`:list`, `:scores` or `:pairs`. `encoding` names one other than UTF-8. The `options` are those of
the group `input` in [`kcf_options`](@ref).

```julia
read_rankings(studies; input = :scores, columns = :pvalue, lower_is_better = true, keep = 200)
```
"""
function read_rankings(@nospecialize(files); @nospecialize(options...))::Input
    options = given_options(options)
    sources = files isa IO ? ["text"] : files isa AbstractString ? [String(files)] : files
    sources = convert(Vector{String}, sources)::Vector{String}
    contents = files isa IO ? [read(files)::Vector{UInt8}] : map(read_file, sources)
    encoding = pop!(options, :encoding, nothing)
    for at in (isnothing(encoding) ? (1:0) : eachindex(sources))
        contents[at] = to_utf8(contents[at], string(encoding), sources[at])
    end
    return Texts(contents, sources, options)
end

# zlib unpacks a gzipped file, and passes any other through.
function read_file(path::String)::Vector{UInt8}
    file = @ccall libz.gzopen(path::Cstring, "rb"::Cstring)::Handle
    file == C_NULL && systemerror("opening file $(repr(path))")
    bytes, chunk, fault = UInt8[], Vector{UInt8}(undef, 1 << 16), Ref{Cint}(0)
    try
        # The library refuses what is longer.
        while length(bytes) <= typemax(Int32)
            count = @ccall libz.gzread(file::Handle, chunk::Ptr{UInt8}, length(chunk)::Cuint)::Cint
            count > 0 ? append!(bytes, view(chunk, 1:count)) : break
        end
        message = unsafe_string(@ccall libz.gzerror(file::Handle, fault::Ref{Cint})::Cstring)
        fault[] == 0 || fail(:input, "cannot read the file ", message)
    finally
        @ccall libz.gzclose(file::Handle)::Cint
    end
    return bytes
end

const ICONV = Sys.isapple() ? "libiconv" : "libc.so.6"

function to_utf8(bytes::Vector{UInt8}, encoding::String, source::String)::Vector{UInt8}
    Sys.iswindows() && fail(:argument, "`encoding` needs iconv, which Windows lacks; save as UTF-8")
    converter = @ccall ICONV.iconv_open("UTF-8"::Cstring, encoding::Cstring)::Handle
    converter == Handle(-1) && fail(:argument, "`encoding` takes a name that iconv --list shows")
    text = Vector{UInt8}(undef, 4 * length(bytes))
    unread, room, to = Ref{Csize_t}(length(bytes)), Ref{Csize_t}(length(text)), Ref(pointer(text))
    # The second call, with no input, gives a last letter that waited for an accent.
    GC.@preserve bytes text for from in (pointer(bytes), Ptr{UInt8}(C_NULL))
        @ccall ICONV.iconv(
            converter::Handle, from::Ref{Ptr{UInt8}}, unread::Ref{Csize_t}, to::Ref{Ptr{UInt8}},
            room::Ref{Csize_t},
        )::Csize_t
    end
    @ccall ICONV.iconv_close(converter::Handle)::Cint
    unread[] == 0 || fail(:input, "$source: the text is not $encoding; try another `encoding`")
    return resize!(text, length(text) - room[])
end

function add_input!(context::Context, input::Texts, options::Options)::Nothing
    with_options(context, merge(options, input.options), String[]) do
        for (text, source) in zip(input.contents, input.sources)
            @checked kcf_read_text(context, text::Ptr{UInt8}, length(text)::Int64, source::Cstring)
        end
    end
end
