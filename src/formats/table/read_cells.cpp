#include "formats/look_alikes.hpp"
#include "formats/option_use.hpp"
#include "formats/read.hpp"
#include "formats/table/table_readers.hpp"

namespace kcf {

std::vector<std::string> read_cells(Profile &profile, const CellGrid &cells,
                                    std::string_view source, const InputOptions &options) {
    Profile::Transaction transaction(profile);
    Intake intake(profile, source, options);
    if (!is_table(options.format)) {
        throw layout_needed(intake);
    }
    check_option_use(options.format, options);
    Table table(cells, intake);
    if (options.format == Format::names) {
        read_name_table(table);
    } else if (options.format == Format::long_table) {
        read_long_table(table);
    } else {
        read_score_table(table);
    }
    note_look_alike_items(intake);
    transaction.commit();
    return intake.take_notes();
}

} // namespace kcf
