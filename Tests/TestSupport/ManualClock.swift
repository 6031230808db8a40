import CoreDomain
import Synchronization

/// A clock that moves only when a test moves it. It starts at noon UTC on 2026-03-14.
package final class ManualClock: TimeSource {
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

    /// With `skipsSleeps`, each sleep moves the clock on and returns at once: handy for back-off and pauses.
    package init(skipsSleeps: Bool = false) { self.skipsSleeps = skipsSleeps }

    package var now: Moment {
        state.withLock { Moment(wall: $0.wall, boot: "boot \($0.boot)", uptime: $0.uptime) }
    }

    /// The length of every sleep that was asked for, in order.
    package var sleeps: [Duration] { state.withLock { $0.sleeps } }

    package func zoneOffset(at timestamp: Timestamp) -> Duration { .zero }

    package func sleep(for duration: Duration) async -> Bool {
        let (woken, wake) = AsyncStream.makeStream(of: Void.self)
        let id = change { state in
            state.sleeps.append(duration)
            state.sleepers[state.sleeps.count] = Sleeper(
                deadline: state.uptime + duration,
                wake: wake
            )
            return state.sleeps.count
        }
        advance(by: skipsSleeps && !Task.isCancelled ? duration : .zero)
        for await _ in woken {}
        change { $0.sleepers[id] = nil }
        return !Task.isCancelled
    }

    /// Returns once that many tasks are asleep, so that `advance` is sure to find them.
    package func waitForSleepers(_ count: Int = 1) async {
        for await asleep in sleeperCount.values() where asleep >= count { return }
    }

    /// Lets time pass, and wakes the sleepers that are due.
    package func advance(by duration: Duration) {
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
    package func shiftWallClock(by duration: Duration) { change { $0.wall = $0.wall + duration } }

    /// Starts a new boot after the machine was off for `downtime`.
    package func reboot(after downtime: Duration) {
        change { ($0.wall, $0.boot, $0.uptime) = ($0.wall + downtime, $0.boot + 1, .zero) }
    }

    private func change<Value: Sendable>(_ body: (inout State) -> Value) -> Value {
        state.withLock { state in
            defer { sleeperCount.set(state.sleepers.count) }
            return body(&state)
        }
    }
}
