/* A file's bytes, as UTF-8. R's own gzfile() takes a truncated file for a whole one and cannot read
 * a pipe, and its iconv() can lose the last letter. */
#include "glue.h"

#include <R_ext/Riconv.h>
#include <R_ext/Utils.h>
#include <zlib.h>

enum { FIRST_CAPACITY = 1 << 16, MOST_UTF8_BYTES_A_BYTE = 4 };

static SEXP read_all(void *file) {
    PROTECT_INDEX place = 0;
    SEXP bytes = Rf_allocVector(RAWSXP, FIRST_CAPACITY);
    PROTECT_WITH_INDEX(bytes, &place);
    R_xlen_t size = 0;
    /* The library refuses what is longer than INT32_MAX. */
    while ((size += (R_xlen_t)gzfread(RAW(bytes) + size, 1, (size_t)(XLENGTH(bytes) - size),
                                      file)) == XLENGTH(bytes) &&
           size <= INT32_MAX) {
        REPROTECT(bytes = Rf_xlengthgets(bytes, 2 * size), place);
    }
    int fault = Z_OK;
    const char *message = gzerror(file, &fault);
    SEXP outcome = fault == Z_OK ? Rf_xlengthgets(bytes, size) : Rf_mkString(message);
    UNPROTECT(1);
    return outcome;
}

static void close_file(void *file) {
    gzclose(file);
}

/* The bytes, unpacked if they are gzip; or zlib's message; or NULL if the file does not open. */
SEXP r_read_file(SEXP path) {
    gzFile file = gzopen(R_ExpandFileName(Rf_translateChar(STRING_ELT(path, 0))), "rb");
    return file == NULL ? R_NilValue : R_ExecWithCleanup(read_all, file, close_file, file);
}

/* NULL if the bytes are not in that encoding. */
SEXP r_to_utf8(SEXP bytes, SEXP encoding) {
    SEXP text = PROTECT(Rf_allocVector(RAWSXP, MOST_UTF8_BYTES_A_BYTE * XLENGTH(bytes)));
    void *converter = Riconv_open("UTF-8", CHAR(STRING_ELT(encoding, 0)));
    if ((intptr_t)converter == -1) {
        fail(KCF_ERROR_ARGUMENT, "`encoding` takes a name that iconvlist() shows");
    }
    const char *from = (const char *)RAW(bytes);
    char *to = (char *)RAW(text);
    size_t unread = (size_t)XLENGTH(bytes);
    size_t room = (size_t)XLENGTH(text);
    Riconv(converter, &from, &unread, &to, &room);
    Riconv(converter, NULL, NULL, &to, &room);
    Riconv_close(converter);
    text = unread > 0 ? R_NilValue : Rf_xlengthgets(text, XLENGTH(text) - (R_xlen_t)room);
    UNPROTECT(1);
    return text;
}
