import CorePresentation

extension Picker<String> {
    /// The recent queries, for when the field is not empty. The flow passes the closure that takes the reply.
    init(queries: [String]) {
        self.init(
            "Recent",
            question: "Search again for:",
            choices: queries.map { Choice($0, answer: $0) }
        )
    }
}
