import CoreFiles
import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as the file does.
struct KeyStoreTests {
    enum Adapter: CaseIterable {
        case fake, file

        func make() throws -> any KeyStore {
            switch self {
            case .fake: FakeKeyStore()
            case .file:
                FileKeyStore(
                    file: SecretsFile(path: try TemporaryFolder().path("key")),
                    fromEnvironment: " "
                )
            }
        }
    }

    @Test(arguments: Adapter.allCases)
    func keepsAndForgetsAKey(adapter: Adapter) async throws {
        let store = try adapter.make()

        #expect(try await store.key().get() == nil)

        try await store.save(TMDBKey(" eyJ.token\n")).get()

        #expect(try await store.key().get()?.secret == "eyJ.token")

        try await store.save(nil).get()

        #expect(try await store.key().get() == nil)
    }

    @Test func theEnvironmentWins() async throws {
        let store = FileKeyStore(
            file: SecretsFile(path: try TemporaryFolder().path("key")),
            fromEnvironment: "outer"
        )
        try await store.save(TMDBKey("inner")).get()

        #expect(try await store.key().get()?.secret == "outer")
    }

    @Test func aBadKeyInTheEnvironmentIsToldApart() async throws {
        let store = FileKeyStore(
            file: SecretsFile(path: try TemporaryFolder().path("key")),
            fromEnvironment: "a b"
        )

        #expect(await store.key().failure == .malformedKeyVariable)
    }

    @Test(arguments: ["", "two words", "line\nbreak", "clé"])
    func refusesWhatNoHeaderCouldCarry(typed: String) {
        #expect(throws: MoviesError.malformedKey) { try TMDBKey(typed) }
    }
}
