import CoreDomain
import Synchronization

/// A clock that moves only when a test moves it. It starts at noon UTC on 2026-03-14.
///
///     let clock = ManualClock()
///     let app = try TestApp(TimersFeature.self, clock: clock)
///     clock.advance(by: .seconds(90))
public final class ManualClock: TimeSource {
    private struct Sleeper {
        let deadline: Duration
        let wake: AsyncStream<Void>.Continuation
    }

    private struct State {
        var wall = Timestamp(milliseconds: 1_773_489_600_000)
        var boot = 1
        var uptime = Duration.seconds(100)
        var sleepers: [Int: Sleeper] = [:]
        var sleeps: [Duration] = []
    }

    private let state = Mutex(State())
    private let sleeperCount = StateStore(0)
    private let skipsSleeps: Bool
    private let zone: @Sendable (Timestamp) -> Duration

    /// With `skipsSleeps`, each sleep moves the clock on and returns at once, which suits a test of
    /// retries. `zone` gives the time zone's offset from UTC at any time.
    public init(
        skipsSleeps: Bool = false,
        zone: @escaping @Sendable (Timestamp) -> Duration = { _ in .zero }
    ) {
        self.skipsSleeps = skipsSleeps
        self.zone = zone
    }

    /// The present.
    public var now: Moment {
        state.withLock { state in
            Moment(wall: state.wall, boot: "boot \(state.boot)", uptime: state.uptime)
        }
    }

    /// The length of every sleep that was asked for, in order.
    public var sleeps: [Duration] {
        state.withLock { $0.sleeps }
    }

    /// The zone is UTC unless the test gave another.
    public func zoneOffset(at timestamp: Timestamp) -> Duration {
        zone(timestamp)
    }

    /// Waits until the test has advanced the clock that far.
    public func sleep(for duration: Duration) async -> Bool {
        let alarm = AsyncStream.makeStream(of: Void.self)
        let id = change { state in
            state.sleeps.append(duration)
            let id = state.sleeps.count
            let deadline = state.uptime + duration
            state.sleepers[id] = Sleeper(deadline: deadline, wake: alarm.continuation)
            return id
        }

        // Advancing by nothing still wakes a sleep of no length.
        advance(by: skipsSleeps && !Task.isCancelled ? duration : .zero)
        for await _ in alarm.stream {}

        change { $0.sleepers[id] = nil }
        return !Task.isCancelled
    }

    /// Returns once that many tasks are asleep, so that `advance` is sure to find them.
    public func waitForSleepers(_ count: Int = 1) async {
        for await asleep in sleeperCount.values() where asleep >= count {
            return
        }
    }

    /// Lets time pass, and wakes the sleepers that are due.
    public func advance(by duration: Duration) {
        change { state in
            state.wall = state.wall + duration
            state.uptime += duration
            for (id, sleeper) in state.sleepers where sleeper.deadline <= state.uptime {
                state.sleepers[id] = nil
                sleeper.wake.finish()
            }
        }
    }

    /// Sets the wall clock, as a user might, while no time passes.
    public func shiftWallClock(by duration: Duration) {
        change { state in
            state.wall = state.wall + duration
        }
    }

    /// Starts a new boot after the machine was off for `downtime`.
    public func reboot(after downtime: Duration) {
        change { state in
            state.wall = state.wall + downtime
            state.boot += 1
            state.uptime = .zero
        }
    }

    private func change<Value: Sendable>(_ body: (inout State) -> Value) -> Value {
        state.withLock { state in
            defer { sleeperCount.set(state.sleepers.count) }
            return body(&state)
        }
    }
}
