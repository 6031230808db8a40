extension AsyncStream where Element: Sendable {
    /// A stream of what `produce` emits. It ends when `produce` returns, and cancels it when the reader stops.
    public static func producing(
        _ produce: @escaping @Sendable (_ emit: @escaping @Sendable (Element) -> Void) async -> Void
    ) -> AsyncStream {
        AsyncStream { continuation in
            let task = Task {
                await produce { continuation.yield($0) }
                continuation.finish()
            }
            continuation.onTermination = { _ in task.cancel() }
        }
    }
}
