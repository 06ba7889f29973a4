# A profile that stays in the library between calls, and is changed in place.

"""
    live_profile(rankings = []; options...)

A profile to keep and update, with [`add_rankings!`](@ref), [`replace_ranking!`](@ref),
[`remove_ranking!`](@ref), [`remove_item!`](@ref) and `copy`. It keeps the `options`, which are
those of [`kemeny`](@ref), and stands wherever rankings do. Tasks may share one: a computation sees
it as it was at the call.

```julia
board = live_profile([:monday => [:a, :b, :c]]; unranked = :last)
before = kemeny(board)
add_rankings!(board, [:tuesday => [:b, :a]])
kemeny(board; start = before).moved
```
"""
function live_profile(@nospecialize(rankings = []); @nospecialize(options...))
    return with_problems(rankings, given_options(options)) do context, _
        LiveProfile(copy(context), ReentrantLock())
    end
end

function Base.copy(profile::LiveProfile)::LiveProfile
    return LiveProfile(@lock(profile.lock, copy(profile.context)), ReentrantLock())
end

function update!(change::Function, profile::LiveProfile)::LiveProfile
    @lock profile.lock change(profile.context)
    return profile
end

"""
    add_rankings!(profile, rankings; weights, scopes, options...)

Adds whatever [`kemeny`](@ref) takes to a live profile. The keywords are for the new rankings alone.
After an error, the profile is as it was.
"""
function add_rankings!(profile::LiveProfile, rankings; options...)::LiveProfile
    input, options = as_input(rankings), given_options(options)
    own = Options(key => pop!(options, key) for key in (:weights, :scopes) if haskey(options, key))
    parts = input isa Tables ? input.tables : input isa Texts ? [input] : []
    (haskey(options, :by) || any(part -> haskey(part.options, :by), parts)) &&
        fail(:option, "a live profile is one problem, and takes no `by`")
    return update!(profile) do context
        items, rankings = item_count(context), ranking_count(context)
        try
            add_input!(context, input, options)
            adjust!([context], own, rankings)
        catch
            remove_rankings!(context, rankings+1:ranking_count(context))
            for item in item_count(context)-1:-1:items
                @checked kcf_remove_item(context, item::Int32)
            end
            rethrow()
        end
    end
end

# From the last, so that the others keep their numbers meanwhile.
function remove_rankings!(context::Context, ascending::AbstractVector{Int})::Nothing
    for ranking in reverse(ascending)
        @checked kcf_remove_ranking(context, (ranking - 1)::Int32)
    end
end

function chosen_rankings(context::Context, which)::Vector{Int}
    found = which isa Integer ? intersect([which], 1:ranking_count(context)) :
        find_rankings(context, string(which))
    isempty(found) && fail(:argument, "the profile has no ranking ", repr(which))
    return found
end

"""
    replace_ranking!(profile, which, ranking)

Gives new content to the ranking with the number or name `which`. It keeps its weight, name and
scope.
"""
function replace_ranking!(profile::LiveProfile, which, ranking)::LiveProfile
    (; texts, ranks, lookup) = as_ranking(ranking)
    return update!(profile) do context
        found = chosen_rankings(context, which)
        length(found) == 1 || fail(:argument, "$(length(found)) rankings are called ", repr(which))
        @checked kcf_replace_ranking(
            context, (found[1] - 1)::Int32, texts::Ptr{Cstring}, ranks::Ptr{Int32},
            length(ranks)::Int32,
        )
        learn!(context, lookup)
    end
end

"""
    remove_ranking!(profile, which)

Removes the ranking with the number `which`, or those of that name. Later ones move down.
"""
function remove_ranking!(profile::LiveProfile, which)::LiveProfile
    return update!(context -> remove_rankings!(context, chosen_rankings(context, which)), profile)
end

"""
    remove_item!(profile, label)

Removes an item from a live profile and all its rankings.
"""
function remove_item!(profile::LiveProfile, label)::LiveProfile
    return update!(profile) do context
        item = find_item(context, label_text(label))
        item >= 0 || fail(:argument, "the profile has no item ", repr(label))
        @checked kcf_remove_item(context, item::Int32)
    end
end
