/* Text in both directions. */
#include "glue.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static size_t escape_count(const char *text) {
    size_t count = 0;
    for (; (text = strchr(text, '<')) != NULL; ++text) {
        ++count;
    }
    return count;
}

/* NULL for NA. R writes a byte that it cannot translate as <e9>; such text goes to the library as
 * it is, which takes it if it is UTF-8 and otherwise says so. */
const char *text_at(SEXP texts, R_xlen_t index) {
    SEXP text = STRING_ELT(texts, index);
    if (text == NA_STRING) {
        return NULL;
    }
    const char *bytes = CHAR(text);
    const char *utf8 = Rf_getCharCE(text) == CE_BYTES ? bytes : Rf_translateCharUTF8(text);
    return utf8 == bytes || escape_count(utf8) == escape_count(bytes) ? utf8 : bytes;
}

/* NULL for NULL. R frees the array when the routine returns. */
const char *const *texts_of(SEXP texts) {
    if (Rf_isNull(texts)) {
        return NULL;
    }
    const R_xlen_t count = Rf_xlength(texts);
    const char **array = (const char **)R_alloc((size_t)count + 1, sizeof(const char *));
    for (R_xlen_t index = 0; index < count; ++index) {
        array[index] = text_at(texts, index);
    }
    return array;
}

SEXP r_text(const char *text) {
    return text == NULL ? NA_STRING : Rf_mkCharCE(text, CE_UTF8);
}

SEXP collect_texts(const kcf_ctx *ctx, int32_t count,
                   const char *(*text)(const kcf_ctx *, int32_t)) {
    SEXP texts = PROTECT(Rf_allocVector(STRSXP, count));
    for (int32_t index = 0; index < count; ++index) {
        SET_STRING_ELT(texts, index, r_text(text(ctx, index)));
    }
    UNPROTECT(1);
    return texts;
}

/* The package bit64 keeps integers in the bits of doubles, and need not be loaded. */
SEXP r_integer64_text(SEXP values) {
    SEXP texts = PROTECT(Rf_allocVector(STRSXP, Rf_xlength(values)));
    for (R_xlen_t index = 0; index < Rf_xlength(values); ++index) {
        int64_t value = 0;
        char digits[sizeof "-9223372036854775807"];
        memcpy(&value, REAL(values) + index, sizeof value);
        snprintf(digits, sizeof digits, "%" PRId64, value);
        SET_STRING_ELT(texts, index, r_text(value == INT64_MIN ? NULL : digits));
    }
    UNPROTECT(1);
    return texts;
}
