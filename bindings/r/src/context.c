/* Contexts, their options, and their errors. */
#include "glue.h"

void fail(kcf_status status, const char *message) {
    SEXP package = PROTECT(R_FindNamespace(PROTECT(Rf_mkString("kcf"))));
    SEXP code = PROTECT(Rf_ScalarInteger(status));
    SEXP text = PROTECT(Rf_ScalarString(r_text(message)));
    Rf_eval(PROTECT(Rf_lang3(Rf_install("fail_with_status"), code, text)), package);
    Rf_error("%s", message);
}

SEXP checked(const kcf_ctx *ctx, kcf_status status) {
    if (status != KCF_OK) {
        fail(status, kcf_error(ctx));
    }
    return R_NilValue;
}

kcf_ctx *context_of(SEXP handle) {
    kcf_ctx *ctx = R_ExternalPtrAddr(handle);
    if (ctx == NULL) {
        fail(KCF_ERROR_ARGUMENT, "a live profile cannot be saved or sent to another process; "
                                 "make it again there");
    }
    return ctx;
}

static void release_context(SEXP handle) {
    kcf_free(R_ExternalPtrAddr(handle));
    R_ClearExternalPtr(handle);
}

/* A copy of `original`, or an empty context if that is NULL. */
SEXP r_new_context(SEXP original) {
    SEXP handle = PROTECT(R_MakeExternalPtr(NULL, R_NilValue, R_NilValue));
    R_RegisterCFinalizer(handle, release_context);
    R_SetExternalPtrAddr(handle, Rf_isNull(original) ? kcf_new() : kcf_copy(context_of(original)));
    if (R_ExternalPtrAddr(handle) == NULL) {
        fail(KCF_ERROR_MEMORY, "out of memory");
    }
    UNPROTECT(1);
    return handle;
}

SEXP r_free_context(SEXP handle) {
    release_context(handle);
    return R_NilValue;
}

/* The text NA restores the default. */
SEXP r_set_option(SEXP handle, SEXP name, SEXP value) {
    kcf_ctx *ctx = context_of(handle);
    return checked(ctx, Rf_isString(value)
                            ? kcf_set_option(ctx, text_at(name, 0), text_at(value, 0))
                            : kcf_set_number(ctx, text_at(name, 0), Rf_asReal(value)));
}

SEXP r_describe_option(SEXP index, SEXP part) {
    return Rf_ScalarString(r_text(kcf_describe_option(Rf_asInteger(index), text_at(part, 0))));
}
