import CorePresentation

extension Picker<String> {
    /// Offers the recent queries while the search field is not empty.
    init(recentQueries: [String]) {
        self.init(
            "Recent",
            question: "Search again for:",
            choices: recentQueries.map { query in Choice(query, answer: query) }
        )
    }
}
