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
///         return undo.reduce(event, as: RulesEvent.undo, finished: RulesEvent.finished)
struct ScreenUndo: Sendable {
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
            .commit { await undo(agreedStep: nil, embed: embed, finished: finished) }
        case .foundOthersStep(let step):
            .confirm(
                "The last change was not made here: \(step.label). Undo it?",
                then: embed(.confirmed(step.id))
            )
        case .confirmed(let id):
            .commit { await undo(agreedStep: id, embed: embed, finished: finished) }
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
            finished(Notice(OvertakenUndo()))
        case .failure(let error):
            finished(Notice(error))
        }
    }
}

private struct OvertakenUndo: Explained {
    let message = "That is no longer the last change, so nothing was undone. Undo again to see it."
}
