/// Runs the writes of every screen, one after another.
@MainActor
package final class CommitQueue {
    package var didFinishOne: () -> Void = {}
    private var waiting = 0
    private var last: Task<Void, Never>?

    package init() {}

    package var isBusy: Bool { waiting > 0 }

    func append(_ commit: @escaping @MainActor () async -> Void) {
        waiting += 1
        last = Task { [previous = last] in
            await previous?.value
            await commit()
            waiting -= 1
            didFinishOne()
        }
    }

    /// Returns once every commit is done, including any that an earlier one's answer led to.
    package func finish() async {
        while isBusy { await last?.value }
    }
}
