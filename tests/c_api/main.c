#include "helpers.h"

int main(void) {
    int failed = test_constants();
    failed += test_embedding();
    failed += test_errors();
    failed += test_inputs();
    failed += test_known_answers();
    failed += test_numbers();
    failed += test_options();
    failed += test_results();
    failed += test_schemes();
    failed += test_stopping();
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
