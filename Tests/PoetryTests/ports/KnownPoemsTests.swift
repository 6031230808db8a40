import CoreDomain
import TestSupport
import Testing

@testable import Poetry

/// The contract of `KnownPoems`.
struct KnownPoemsTests {
    @Test(arguments: TestLibrary.Kind.allCases)
    func tellsStoredPoemsFromOthers(kind: TestLibrary.Kind) async throws {
        let song = try Samples.song.toPoem()
        let cafe = try Samples.cafe.toPoem()
        let library = try await TestLibrary(kind, holding: [song])

        #expect(await library.knownPoems.stored(among: [song.id, cafe.id]) == .success([song.id]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func aPoemIsRemovedUntilItIsAddedAgain(kind: TestLibrary.Kind) async throws {
        let song = try Samples.song.toPoem()
        let library = try await TestLibrary(kind, holding: [song])

        try await library.store.remove([song.listing]).get()
        #expect(await library.knownPoems.removed() == .success([song.id]))

        try await library.add([song])
        #expect(await library.knownPoems.removed() == .success([]))
    }
}
