extension AsyncStream where Element: Sendable {
    /// A stream of what `produce` emits. It ends when `produce` returns, and cancels it when
    /// the reader stops.
    ///
    ///     AsyncStream.producing { emit in
    ///         emit(cachedMovie)
    ///         emit(await fetchMovie())
    ///     }
    public static func producing(
        _ produce: @escaping @Sendable (_ emit: @escaping @Sendable (Element) -> Void) async -> Void
    ) -> AsyncStream {
        AsyncStream { continuation in
            let task = Task {
                await produce { element in continuation.yield(element) }
                continuation.finish()
            }
            continuation.onTermination = { _ in task.cancel() }
        }
    }
}
