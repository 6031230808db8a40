import CoreDomain

/// The user's own poems: a source that can also be searched and changed.
protocol PoemLibrary: ObtainPoems {
    /// Every poet with the number of their poems, in order of name.
    func shelves() async -> Result<[Shelf], PoetryError>
    /// The poems of a scope, in order of poet and title.
    func list(_ scope: Scope) async -> Result<[PoemListing], PoetryError>
    /// Matches in a title or a poet's name first, then the words as a phrase, then the words anywhere.
    func search(_ query: SearchQuery, in scope: Scope, _ request: PageRequest) async -> Result<
        Page<PoemListing>, PoetryError
    >
    /// The poems whose id starts so.
    func poems(withIDPrefix prefix: String) async -> Result<[Poem], PoetryError>
    /// The poem that has this day. If none has, the day goes to the one that has waited longest for its turn.
    func poem(of day: CalendarDay) async -> Result<Poem?, PoetryError>
    /// Adds the poems that are new, all or none, and returns how many they were.
    func add(_ poems: [Poem], progress: @escaping WorkProgress.Handler) async -> Result<
        Int, PoetryError
    >
    func setFavorite(_ id: PoemID, to isFavorite: Bool) async -> Result<Void, PoetryError>
    func remove(_ id: PoemID) async -> Result<Void, PoetryError>
}
