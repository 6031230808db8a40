/// Remembers what each change wrote through the other ports, so that it can be taken back.
protocol UndoHistory {
    /// Runs `body` and keeps what it wrote as one step. No step is kept if it wrote nothing, or
    /// if `label` gives `nil` for its value.
    func record<Value>(
        by author: UndoStep.Author,
        label: (Value) -> String?,
        _ body: () throws -> Value
    ) throws -> Value

    func lastStep() throws -> UndoStep?

    /// Takes back the step that `lastStep()` gives, if there is one.
    func undoLastStep() throws
}
