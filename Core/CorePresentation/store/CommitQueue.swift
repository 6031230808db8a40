/// Runs the writes of every screen, and lets the app wait for them before it exits.
@MainActor
package final class CommitQueue {
    package typealias Work = @MainActor () async -> Void

    /// Called after each piece of work.
    package var didFinishOne: () -> Void = {}

    private var unfinished: [Int: Task<Void, Never>] = [:]
    private var lastInLine: Task<Void, Never>?
    private var nextTicket = 0
    private var jobCount = 0

    package init() {}

    package var isBusy: Bool {
        !unfinished.isEmpty
    }

    package var isRunningJob: Bool {
        jobCount > 0
    }

    /// Runs the work after everything that was appended before it.
    package func append(_ work: @escaping Work) {
        let previous = lastInLine
        lastInLine = start {
            await previous?.value
            await work()
        }
    }

    /// Runs the work at once, beside the line, so that a long job holds up no other write.
    func startJob(_ work: @escaping Work) {
        jobCount += 1
        start {
            await work()
            self.jobCount -= 1
        }
    }

    @discardableResult
    private func start(_ work: @escaping Work) -> Task<Void, Never> {
        let ticket = nextTicket
        nextTicket += 1

        let task = Task {
            await work()
            unfinished[ticket] = nil
            didFinishOne()
        }
        unfinished[ticket] = task
        return task
    }

    /// Returns once all work is done, including any that an earlier one's answer led to.
    package func finish() async {
        while let task = unfinished.values.first {
            await task.value
        }
    }
}
