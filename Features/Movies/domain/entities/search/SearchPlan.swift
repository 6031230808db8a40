/// The ways in which the catalogue is searched for one query. What an earlier step finds comes
/// first, and within a step the most popular film does.
///
///     godfather 2    the title itself, then `the godfather part ii` and other spellings,
///                    then titles with both words, then people of that name
struct SearchPlan: Equatable, Sendable {
    /// Every step ignores case, accents and punctuation.
    enum Step: Hashable, Sendable {
        case exactTitle(String)
        /// The title has each of the words, in any order.
        case titleWords([Word])
        /// A director or an actor has these words in a row. The last may be only begun.
        case person(String)
    }

    /// A title has it if a word starts with `start`, or is one of the alternatives.
    struct Word: Hashable, Sendable {
        let start: String
        var alternatives: [String] = []
    }

    /// Fewer letters than this begin so many names that the films would seem to come at random.
    private static let shortestName = 3

    let steps: [Step]
    let year: Int?

    init(steps: [Step], year: Int?) {
        var seen: Set<Step> = []
        self.steps = steps.filter { seen.insert($0).inserted }
        self.year = year
    }

    /// Everything that a query may mean, short of a typo.
    init(_ query: MovieQuery) {
        let spelling = TitleSpelling(query.text)
        var steps: [Step] = [.exactTitle(query.text)]
        steps += spelling.sequelTitles.map(Step.exactTitle)
        steps.append(.titleWords(spelling.words.map { Word(start: $0) }))
        steps.append(.titleWords(spelling.looseWords))
        if query.text.count >= Self.shortestName {
            steps.append(.person(query.text))
        }
        self.init(steps: steps, year: query.year)
    }
}
