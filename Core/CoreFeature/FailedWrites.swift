import CorePresentation

/// The failed writes that the user may not know of, which the app reports when it exits.
struct FailedWrites {
    private(set) var unseen: [Notice] = []
    /// From this moment on there is no screen to show a failure on.
    var isQuitting = false

    /// While the app runs, only a fault is kept, such as a full disk: the user may have typed the
    /// key that quits before it showed. A refusal such as "there is nothing to undo" loses nothing.
    mutating func add(_ failure: Notice) {
        if isQuitting || failure.isFault {
            unseen.append(failure)
        }
    }

    mutating func acknowledge() {
        unseen = []
    }
}
