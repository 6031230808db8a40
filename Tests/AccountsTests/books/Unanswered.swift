@testable import Accounts

/// Fails a test that expected a change and got a question. A test of the question expects this:
///
///     await #expect(throws: Unanswered(.arrivesEarly)) { try await home.transfer(draft) }
struct Unanswered: Error, Equatable {
    let question: ConsentQuestion

    init(_ question: ConsentQuestion) {
        self.question = question
    }
}

extension Result where Failure == AccountsError {
    /// The change that a use case made. It throws the use case's error, or its question.
    @discardableResult
    func done<Value>() throws -> Change<Value> where Success == ConsentOutcome<Value> {
        switch try get() {
        case .done(let change):
            return change
        case .needsConsent(let question):
            throw Unanswered(question)
        }
    }
}
