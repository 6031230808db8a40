import CoreDomain

/// Remembers when each poem was last the poem of the day.
protocol DailyPoemHistory: Sendable {
    func poem(on day: CalendarDay) async -> Result<Poem?, PoetryError>

    /// Returns the last turn of every poem in the library.
    func lastTurns() async -> Result<Set<LastTurn>, PoetryError>

    /// Returns the poem that `assign` would give the day to, and writes nothing.
    func candidate(for day: CalendarDay, with turn: LastTurn) async -> Result<Poem?, PoetryError>

    /// Gives the day to any one poem with this last turn, unless the day has a poem already.
    /// Returns the poem that has the day afterwards.
    func assign(
        _ day: CalendarDay,
        toAnyPoemWith turn: LastTurn
    ) async -> Result<Poem?, PoetryError>
}
