/// Decides when the next frame may be drawn: quickly after a key, and sparingly when only time
/// is passing.
struct FramePacer {
    /// A change this soon after a key counts as the answer to it.
    private static let answerWindow = Duration.milliseconds(200)

    /// This keeps answers just under 60 frames a second.
    private static let answerInterval = Duration.milliseconds(18)

    /// Progress looks smooth at 12 frames a second, and costs little. A clock that ticks a little
    /// more slowly than this is drawn at once.
    private static let idleInterval = Duration.milliseconds(80)

    /// A quiet spell saves up this many frames, so that a key's echo does not delay its answer.
    private static let mostSavedFrames = 3

    private var lastKey = ContinuousClock.now
    private var lastFrame = ContinuousClock.now - .seconds(1)
    private var earliestAnswer = ContinuousClock.now - .seconds(1)

    var hasUnansweredKey: Bool { lastKey > lastFrame }

    /// How long the next frame must wait. It is zero or less if it may be drawn at once.
    var delay: Duration {
        let now = ContinuousClock.now
        let isAnswer = now - lastKey < Self.answerWindow
        let earliestFrame = isAnswer ? earliestAnswer : lastFrame + Self.idleInterval
        return earliestFrame - now
    }

    mutating func recordKey() {
        lastKey = .now
    }

    mutating func recordFrame() {
        lastFrame = .now
        let oldestSavedTime = lastFrame - Self.answerInterval * Self.mostSavedFrames
        earliestAnswer = max(earliestAnswer, oldestSavedTime) + Self.answerInterval
    }
}
