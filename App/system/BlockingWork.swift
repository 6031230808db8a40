import Foundation

/// Runs a call that may block for long on a thread of its own, so that screens go on loading.
enum BlockingWork {
    static func start(_ work: @escaping @Sendable () -> Void) {
        Thread.detachNewThread(work)
    }

    static func run<Value: Sendable>(
        _ work: @escaping @Sendable () throws -> Value
    ) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            start { continuation.resume(with: Result(catching: work)) }
        }
    }
}
