/* Contexts, options, and text in both directions. */
#include "glue.h"

kcf_ctx *context_of(SEXP handle) {
    return R_ExternalPtrAddr(handle);
}

const char *text_at(SEXP texts, R_xlen_t index) {
    return Rf_translateCharUTF8(STRING_ELT(texts, index));
}

/* R frees the array when the routine returns. */
const char **texts_of(SEXP texts) {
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

static void release_context(SEXP handle) {
    kcf_free(context_of(handle));
    R_ClearExternalPtr(handle);
}

SEXP r_new_context(void) {
    SEXP handle = PROTECT(R_MakeExternalPtr(NULL, R_NilValue, R_NilValue));
    R_RegisterCFinalizer(handle, release_context);
    R_SetExternalPtrAddr(handle, kcf_new());
    if (context_of(handle) == NULL) {
        Rf_error("out of memory");
    }
    UNPROTECT(1);
    return handle;
}

SEXP r_free_context(SEXP handle) {
    release_context(handle);
    return R_NilValue;
}

SEXP r_last_error(SEXP handle) {
    return Rf_ScalarString(r_text(kcf_error(context_of(handle))));
}

SEXP r_set_option(SEXP handle, SEXP name, SEXP value) {
    kcf_ctx *ctx = context_of(handle);
    return Rf_ScalarInteger(Rf_isString(value)
                                ? kcf_set_option(ctx, text_at(name, 0), text_at(value, 0))
                                : kcf_set_number(ctx, text_at(name, 0), Rf_asReal(value)));
}

SEXP r_describe_option(SEXP index, SEXP part) {
    return Rf_ScalarString(r_text(kcf_describe_option(Rf_asInteger(index), text_at(part, 0))));
}
