import Dispatch

/// Runs an actor on a dispatch queue, where blocking does not hold up Swift's shared threads.
final class QueueExecutor: SerialExecutor {
    private let queue = DispatchQueue(label: "database")

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async {
            job.runSynchronously(on: self.asUnownedSerialExecutor())
        }
    }
}
