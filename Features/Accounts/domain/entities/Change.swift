/// The outcome of one step that undo can take back.
struct Change<Value: Sendable>: Sendable {
    let value: Value
    /// What was done, such as "Opened Cash". It is kept, so that undo can say what it took back.
    let summary: String

    init(_ value: Value, _ summary: String) { (self.value, self.summary) = (value, summary) }
}

extension Change: Equatable where Value: Equatable {}
