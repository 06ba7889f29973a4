# With -Dfuzz=true and Clang. The tests are a smoke run; docs/formats.md says how to run longer.
if get_option('fuzz') and build_program
  fuzzed_program = static_library(
    'fuzzed_program',
    program_input_sources,
    cpp_args: '-fsanitize=fuzzer-no-link',
    include_directories: [public_include, program_include],
    dependencies: program_input_dependencies,
  )
  seeds_by_target = {
    'text': ['orders.txt', 'brackets.txt', 'preflib.txt', 'old_preflib.txt', 'list.txt', 'prefixes.txt'],
    'table': ['scores.txt', 'semicolons.txt', 'names.txt', 'long.txt', 'markdown.txt', 'study.txt', 'survey.txt', 'trec.txt'],
    'comparisons': ['outcomes.txt', 'scores.txt', 'matrix.txt', 'cross_table.txt'],
    'ranking': ['text.txt', 'csv.txt', 'json.txt', 'markdown.txt'],
  }
  foreach name, seed_names : seeds_by_target
    seeds = []
    foreach seed : seed_names
      seeds += meson.current_source_dir() / 'seeds' / name / seed
    endforeach
    target = executable(
      'fuzz_' + name,
      'fuzz_' + name + '.cpp',
      cpp_args: '-fsanitize=fuzzer-no-link',
      link_args: '-fsanitize=fuzzer',
      include_directories: program_include,
      link_with: fuzzed_program,
      dependencies: [core_dep] + program_input_dependencies,
    )
    test(
      'fuzz_' + name,
      target,
      args: [
        '-seed=1',
        '-runs=30000',
        '-max_len=600',
        '-timeout=20',
        '-error_exitcode=1', # Meson would take the default, 77, for a skipped test
        '-dict=' + meson.current_source_dir() / 'words.dict',
        '-seed_inputs=' + ','.join(seeds),
      ],
      suite: 'fuzz',
      timeout: 300,
    )
  endforeach
endif
