import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct LinePickerReducerTests {
    @Test func keepsFromTheFirstMarkToTheLast() throws {
        let state = LinePickerReducer.State(poem: try Samples.song.toPoem(), lineIndex: 0)
        let store = TestStore(LinePickerReducer(), state: state)

        for event in [ListEvent.markToggled, .moved(Move(by: 1)), .markToggled] {
            store.send(.list(event)) { $0.lines.apply(event) }
        }
        store.send(.keepTapped)

        #expect(store.routes == [1...3])
    }

    @Test func startsWhereTheUserWasReading() throws {
        let state = LinePickerReducer.State(poem: try Samples.song.toPoem(), lineIndex: 3)

        #expect(state.lineNumbers == 3...3)
    }
}
