import Dispatch

/// Keeps all of a light task on the main queue.
///
/// Without it, each value of a stream wakes three more threads on its way to the main actor. That
/// would be most of what a ticking screen costs.
package final class MainQueueExecutor: TaskExecutor {
    package static let shared = MainQueueExecutor()

    package func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        DispatchQueue.main.async {
            job.runSynchronously(on: self.asUnownedTaskExecutor())
        }
    }
}
