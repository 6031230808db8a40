import CorePresentation
import TestSupport

/// Starts work that takes some seconds, and lists the answers in the order of their arrival.
struct LogReducer: Reducer {
    enum Event {
        case load(seconds: Int)
        case commit(seconds: Int)
        case answered(seconds: Int)
    }

    let clock: ManualClock

    func reduce(_ answers: inout [Int], _ event: Event) -> Effect<Event, Never> {
        switch event {
        case .load(let seconds):
            return .load { await answer(after: seconds) }
        case .commit(let seconds):
            return .commit { await answer(after: seconds) }
        case .answered(let seconds):
            answers.append(seconds)
            return .none
        }
    }

    /// It answers even when cancelled, as a slow server might.
    private func answer(after seconds: Int) async -> Event {
        _ = await clock.sleep(for: .seconds(seconds))
        return .answered(seconds: seconds)
    }
}
