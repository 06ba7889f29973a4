# Too hard to prove, so only a limit or a cancel ends the search.
const HARD = [randperm(Xoshiro(seed), 200) for seed in 1:7]

function is_best_so_far(result, reason)
    return result.stop_reason == reason &&
           result.lower_bound <= result.score == kemeny_score(HARD, result).score
end

@testset "limits and progress" begin
    @test is_best_so_far(kemeny(HARD; time_limit = 0.2), :time_limit)
    at_first_score(score, lower_bound, seconds) = !isnan(score)
    @test is_best_so_far(kemeny(HARD; time_limit = 20, progress = at_first_score), :cancelled)
    @test_throws DomainError kemeny(HARD; time_limit = 20, progress = (_...) -> sqrt(-1))
end

@testset "Ctrl-C keeps the best ranking, and leaves Julia working" begin
    pressed = false
    function press(score, _...)
        if !pressed && !isnan(score)
            pressed = true
            @ccall kill(getpid()::Cint, Base.SIGINT::Cint)::Cint
        end
    end
    Base.exit_on_sigint(false)
    @test_throws InterruptException kemeny(HARD; time_limit = 20, threads = 2, progress = press)
    Base.exit_on_sigint(true)
    @test is_best_so_far(interrupted_result(), :cancelled)
    @test kemeny(EXAMPLE1; unranked = :last).score == 32
end

@testset "a stop rule works in spawned tasks that print" begin
    function rule(score, lower_bound, seconds)
        print(stderr, "")
        sleep(0.001)
        return seconds > 0.3
    end
    tasks = [Threads.@spawn kemeny(HARD; time_limit = 20, progress = rule) for _ in 1:3]
    @test all(result -> is_best_so_far(result, :cancelled), fetch.(tasks))
    @test !any(task -> task.sticky, tasks)
end

@testset "Ctrl-C stops every spawned computation" begin
    pressed = Threads.Atomic{Bool}(false)
    function press(score, lower_bound, seconds)
        yield()
        if seconds > 0.5 && !Threads.atomic_xchg!(pressed, true)
            @ccall kill(getpid()::Cint, Base.SIGINT::Cint)::Cint
        end
    end
    solve() = try
        kemeny(HARD; time_limit = 20, progress = press)
    catch exception
        exception
    end
    Base.exit_on_sigint(false)
    outcomes = fetch.([Threads.@spawn solve() for _ in 1:2])
    Base.exit_on_sigint(true)
    @test outcomes == [InterruptException(), InterruptException()]
    @test is_best_so_far(interrupted_result(), :cancelled)
end
