import CoreDomain
import TestSupport
import Testing

@testable import Poetry

/// The contract of `ReadingPositions`.
struct ReadingPositionsTests {
    @Test(arguments: TestLibrary.Kind.allCases)
    func keepsTheLatestPositionOfEachPoem(kind: TestLibrary.Kind) async throws {
        let positions = try await TestLibrary(kind).positions
        let epic = PoemID(text: "epic")

        try await positions.setPosition(40, in: epic).get()
        try await positions.setPosition(25, in: epic).get()

        #expect(await positions.position(in: epic) == .success(25))
        #expect(await positions.position(in: PoemID(text: "other")) == .success(0))
    }
}
