import CoreDomain

/// The feature's undo history. Undoing a pause or a reset sets a countdown running again, so a
/// process must then wait for it.
struct ArmingUndoHistory: Undoing {
    let history: any Undoing
    let armAlarms: ArmAlarmsUseCase

    func take(
        _ direction: UndoDirection,
        allowing permission: UndoPermission
    ) async -> Result<UndoOutcome, Fault> {
        let result = await history.take(direction, allowing: permission)
        if case .success(.done) = result {
            // An undo has no place for a warning. The next command arms again, and gives it.
            _ = await armAlarms.execute()
        }
        return result
    }
}
