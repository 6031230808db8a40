/// A question with a fixed list of answers.
///
///     let picker = Picker(
///         "Order",
///         question: "Which notes come first?",
///         choices: [.init("Newest", answer: Order.newest), .init("Oldest", answer: Order.oldest)]
///     )
///     navigator.push(Screen(picker) { order in store.send(.orderChosen(order)) })
public struct Picker<Answer: Sendable>: Sendable {
    /// One answer.
    public struct Choice: Sendable {
        let label: String
        let detail: String
        let answer: Answer

        /// `detail` may have several lines, and shows below the list while the choice is selected.
        public init(_ label: String, detail: String = "", answer: Answer) {
            self.label = label
            self.detail = detail
            self.answer = answer
        }
    }

    let title: String
    let question: String
    let choices: [Choice]

    /// The first choice starts selected.
    public init(_ title: String, question: String, choices: [Choice]) {
        self.title = title
        self.question = question
        self.choices = choices
    }
}
