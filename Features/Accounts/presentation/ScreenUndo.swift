import CoreDomain
import CorePresentation

/// What happens in the course of an undo on a screen.
enum UndoEvent: Equatable, Sendable {
    case tapped
    /// The last step is another process's, so the user must be asked.
    case foundOthersStep(UndoStep)
    case confirmed(UndoStep.ID)
}

/// Undo as every screen does it: it takes back this process's last step, and asks before it
/// takes back another's.
///
///     case .undo(let event):
///         return undo.reduce(event, as: RulesEvent.undo, finished: RulesEvent.changeFinished)
struct ScreenUndo: Sendable {
    /// Follows the notice of a deletion that was made without a question.
    static let reminder = "You can undo that."

    private static let overtaken = Fault(
        "That is no longer the last change, so nothing was undone.",
        remedy: "Undo again to see it."
    )

    let undoOwnStep: UndoOwnStepUseCase

    /// `embed` makes an undo event one of the screen's. `finished` is the screen's event for
    /// showing a notice and loading again.
    func reduce<Event, Route>(
        _ event: UndoEvent,
        as embed: @escaping @Sendable (UndoEvent) -> Event,
        finished: @escaping @Sendable (Notice) -> Event
    ) -> Effect<Event, Route> {
        switch event {
        case .tapped:
            return .commit { await undo(agreedStep: nil, embed: embed, finished: finished) }

        case .foundOthersStep(let step):
            let finding = "The last change was not made here: \(step.label)."
            return .merge(
                .confirm("\(finding) Undo it?", then: embed(.confirmed(step.id))),
                .notifyIfUnseen(Notice(Fault(finding, remedy: "Nothing was undone.")))
            )

        case .confirmed(let id):
            return .commit { await undo(agreedStep: id, embed: embed, finished: finished) }
        }
    }

    private func undo<Event>(
        agreedStep: UndoStep.ID?,
        embed: (UndoEvent) -> Event,
        finished: (Notice) -> Event
    ) async -> Event {
        switch await undoOwnStep.execute(agreedStep: agreedStep) {
        case .success(.undone(let step)):
            finished(Notice("Undone: \(step.label)."))
        case .success(.needsConsent(let step)):
            embed(.foundOthersStep(step))
        case .success(.overtaken):
            finished(Notice(Self.overtaken))
        case .failure(let error):
            finished(Notice(error))
        }
    }
}
