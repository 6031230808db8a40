import CoreDomain

/// A value that `Books.change` can end with: a change, or a reason why none was made.
protocol ChangeOutcome: Sendable {
    /// What was done. If it is `nil`, nothing that was written is kept.
    var completedAction: BooksAction? { get }
}

extension Change: ChangeOutcome {
    var completedAction: BooksAction? { action }
}

extension ConsentOutcome: ChangeOutcome {
    var completedAction: BooksAction? { change?.action }
}

extension EditOutcome: ChangeOutcome where Saved: ChangeOutcome {
    var completedAction: BooksAction? {
        switch self {
        case .saved(let outcome): outcome.completedAction
        case .changedElsewhere: nil
        }
    }
}
