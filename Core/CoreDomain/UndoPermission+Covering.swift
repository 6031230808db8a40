extension UndoPermission {
    /// Whether the next step may be taken. `isOwn` says whether this process put it there.
    package func covers(_ next: UndoStep, isOwn: Bool) -> Bool {
        switch self {
        case .anyStep: true
        case .ownStep: isOwn
        case .step(let agreed): agreed == next
        }
    }
}
