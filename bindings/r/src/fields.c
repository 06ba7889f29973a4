/* Copies a result into a list. The library gives each field's type and shape. */
#include "glue.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static int described_as(const char *field, const char *part, const char *value) {
    const char *description = kcf_describe_field(field, part);
    return description != NULL && strcmp(description, value) == 0;
}

static SEXPTYPE r_type(const char *field, const double *numbers, R_xlen_t length) {
    if (described_as(field, "type", "flag")) {
        return LGLSXP;
    }
    if (described_as(field, "type", "number")) {
        return REALSXP;
    }
    if (!described_as(field, "type", "integer") && !described_as(field, "type", "item")) {
        return numbers == NULL || length == 0 ? STRSXP : REALSXP;
    }
    for (R_xlen_t index = 0; index < length; ++index) {
        if (fabs(numbers[index]) > INT_MAX) {
            return REALSXP;
        }
    }
    return INTSXP;
}

static SEXP copy_values(const kcf_result *result, const char *field) {
    const R_xlen_t length = (R_xlen_t)kcf_result_length(result, field);
    const double *numbers = kcf_result_numbers(result, field);
    SEXP values = PROTECT(Rf_allocVector(r_type(field, numbers, length), length));
    if (Rf_isString(values)) {
        for (R_xlen_t index = 0; index < length; ++index) {
            SET_STRING_ELT(values, index, r_text(kcf_result_text(result, field, index)));
        }
    } else if (Rf_isReal(values)) {
        double *to = REAL(values);
        for (R_xlen_t index = 0; index < length; ++index) {
            to[index] = ISNAN(numbers[index]) ? NA_REAL : numbers[index];
        }
    } else {
        const int first = described_as(field, "type", "item");
        int *to = Rf_isLogical(values) ? LOGICAL(values) : INTEGER(values);
        for (R_xlen_t index = 0; index < length; ++index) {
            to[index] = ISNAN(numbers[index]) ? NA_INTEGER : first + (int)numbers[index];
        }
    }
    UNPROTECT(1);
    return values;
}

/* A matrix with a row an item. The library has an item's pair side by side, and its rows whole. */
static SEXP item_matrix(SEXP values, SEXP labels, Rboolean pairs) {
    const int rows = Rf_length(labels);
    const int columns = rows == 0 ? 0 : (int)(Rf_xlength(values) / rows);
    SEXP matrix = PROTECT(Rf_allocMatrix(TYPEOF(values), rows, columns));
    Rf_copyMatrix(matrix, values, pairs);
    SEXP names = PROTECT(Rf_allocVector(VECSXP, 2));
    SET_VECTOR_ELT(names, 0, labels);
    if (pairs && columns == 2) {
        SEXP ends = SET_VECTOR_ELT(names, 1, Rf_allocVector(STRSXP, 2));
        SET_STRING_ELT(ends, 0, r_text("min"));
        SET_STRING_ELT(ends, 1, r_text("max"));
    }
    Rf_setAttrib(matrix, R_DimNamesSymbol, names);
    UNPROTECT(2);
    return matrix;
}

static SEXP copy_field(const kcf_result *result, const char *field, SEXP labels) {
    if (strcmp(field, "label") == 0) {
        return labels;
    }
    SEXP values = PROTECT(copy_values(result, field));
    if (described_as(field, "shape", "item")) {
        Rf_setAttrib(values, R_NamesSymbol, labels);
    } else if (described_as(field, "shape", "item_pair")) {
        values = item_matrix(values, labels, TRUE);
    } else if (described_as(field, "shape", "item_rows")) {
        values = item_matrix(values, labels, FALSE);
    }
    UNPROTECT(1);
    return values;
}

SEXP copy_fields(void *result) {
    int32_t count = 0;
    while (kcf_result_field(result, count) != NULL) {
        ++count;
    }
    SEXP labels = PROTECT(copy_values(result, "label"));
    SEXP fields = PROTECT(Rf_allocVector(VECSXP, count));
    SEXP names = PROTECT(Rf_allocVector(STRSXP, count));
    for (int32_t index = 0; index < count; ++index) {
        const char *name = kcf_result_field(result, index);
        SET_STRING_ELT(names, index, r_text(name));
        SET_VECTOR_ELT(fields, index, copy_field(result, name, labels));
    }
    Rf_setAttrib(fields, R_NamesSymbol, names);
    UNPROTECT(3);
    return fields;
}

SEXP r_describe_fields(SEXP names, SEXP part) {
    SEXP descriptions = PROTECT(Rf_allocVector(STRSXP, Rf_length(names)));
    for (int index = 0; index < Rf_length(names); ++index) {
        const char *description = kcf_describe_field(text_at(names, index), text_at(part, 0));
        SET_STRING_ELT(descriptions, index, r_text(description));
    }
    UNPROTECT(1);
    return descriptions;
}
