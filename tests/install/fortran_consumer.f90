! Passes each kind of argument through the module, and stops with a number at the first surprise.
module callbacks
  use kcf
  implicit none
contains
  function stop_at_once(user, score, lower_bound, seconds) bind(c) result(answer)
    type(c_ptr), value :: user
    real(c_double), value :: score, lower_bound, seconds
    integer(c_int32_t) :: answer
    answer = merge(1, 0, .not. c_associated(user) .and. .not. lower_bound > score + seconds)
  end function
end module

program consumer
  use callbacks
  implicit none
  character(8) :: short(3) = [character(8) :: "a", "b c", "d"]
  character(30) :: long(3) = [character(30) :: "d", "b c", "a"]
  character(20) :: option = "tie_penalty"
  character(80) :: line = "a > b c > d"
  procedure(kcf_progress_fn), pointer :: progress => stop_at_once
  type(kcf_ctx) :: ctx, copy
  type(kcf_result) :: found
  integer :: ranks(3)

  ctx = kcf_new()
  if (kcf_is_null(ctx) .or. kcf_version() == "") stop 1
  if (kcf_add_ranking(ctx, short, count=3, weight=1d0) /= KCF_OK) stop 2
  if (kcf_add_ranking(ctx, long, [2, 2, 1], 3, 0.5d0) /= KCF_OK) stop 3
  if (kcf_read_text(ctx, line) /= KCF_OK) stop 4
  if (kcf_item_count(ctx) /= 3 .or. len(kcf_item_label(ctx, 1)) /= 3) stop 5
  if (kcf_find_item(ctx, long(2)) /= 1 .or. kcf_item_label(ctx, 9) /= "") stop 6
  if (kcf_set_option(ctx, option, "7") /= KCF_ERROR_OPTION) stop 7
  if (index(kcf_error(ctx), "tie_penalty") == 0) stop 8
  if (kcf_set_option(ctx, option) /= KCF_OK) stop 9
  if (kcf_ranking_ranks(ctx, 1, ranks) /= KCF_OK) stop 10
  if (any(ranks /= [1, 2, 2])) stop 11

  copy = kcf_copy(ctx)
  call kcf_free(ctx)
  if (kcf_solve(copy, found) /= KCF_OK) stop 12
  if (any(nint(kcf_result_numbers(found, "rank")) /= [1, 2, 3])) stop 13
  if (size(kcf_result_numbers(found, "label")) /= 0) stop 14
  if (kcf_result_text(found, "label", 1) /= "b c") stop 15
  if (kcf_result_stop_reason(found) /= KCF_STOP_PROVEN) stop 16
  call kcf_result_free(found)

  if (kcf_set_progress(copy, c_funloc(progress), c_null_ptr) /= KCF_OK) stop 17
  if (kcf_partition(copy, found) /= KCF_ERROR_STOPPED) stop 18
  call kcf_free(copy)
  print "(a)", "all well"
end program
