/// Measures a piece of work for the trace.
///
///     let timer = TraceTimer.startIfTracing()
///     defer { timer?.record(.sql, statement.text) }
package struct TraceTimer: Sendable {
    private let start = ContinuousClock.now

    /// Returns `nil` while the trace is off, so that the clock is not even read.
    package static func startIfTracing() -> TraceTimer? {
        Trace.isOn ? TraceTimer() : nil
    }

    /// Records the text on one line, with the time since the start.
    package func record(_ kind: Trace.Kind, _ text: String) {
        let microseconds = Int(start.duration(to: .now) / .microseconds(1))
        let milliseconds = "\(microseconds / 1000).\((microseconds % 1000).padded(to: 3))"
        let line = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        Trace.record(kind, "\(line) (\(milliseconds) ms)")
    }
}
