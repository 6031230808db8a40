import TestSupport
import Testing

@testable import Poetry

/// The contract of the driven port. `PoetryReader` must work on any adapter that keeps it.
struct ObtainPoemsTests {
    enum Adapter: CaseIterable {
        case fake, builtIn, file, sqlite, poetryDB

        /// The adapter, and the poems that it should hold.
        func make() async throws -> (source: any ObtainPoems, poems: [Poem]) {
            let poems = try Samples.poems()
            switch self {
            case .fake: return (FakePoems(poems: poems), poems)
            case .builtIn:
                return (
                    BuiltInPoems(),
                    try await BuiltInPoems().poems(by: "Satchel") { _ in }.get().poems
                )
            case .sqlite: return (try Samples.library(), poems)
            case .poetryDB: return (PoetryDBServer.adapter(for: try PoetryDBServer.start()), poems)
            case .file:
                let path = try TemporaryFolder().path("poems.json")
                _ = try await FilePoemWriter().write(poems, as: .json, to: path).get()
                return (FilePoems(request: ImportRequest(paths: [path])), poems)
            }
        }
    }

    @Test(arguments: Adapter.allCases)
    func givesEveryPoemOnceAndWhole(adapter: Adapter) async throws {
        let (source, poems) = try await adapter.make()
        let all = try await source.allPoems().get()
        #expect(
            all.poems.sorted { $0.id.text < $1.id.text } == poems.sorted { $0.id.text < $1.id.text }
        )
        #expect(all.skipped.isEmpty && Set(poems.map(\.id)).count >= 7)
    }

    @Test(arguments: Adapter.allCases)
    func findsAPoetByPartOfTheName(adapter: Adapter) async throws {
        let (source, poems) = try await adapter.make()
        let poet = poems[2].author
        #expect(try await Set(source.poets(named: nil).get()) == Set(poems.map(\.author)))
        #expect(
            await source.poets(named: adapter == .builtIn ? "SATCH" : "BRONTE em")
                == .success([poet])
        )
        #expect(await source.poets(named: "Homer") == .failure(.unknownPoet("Homer")))
        #expect(
            try await source.poems(by: poet) { _ in }.get().poems
                == poems.filter { $0.author == poet }
        )
        #expect(try await source.poems(by: "Homer") { _ in }.get().poems.isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func servesTheReader(adapter: Adapter) async throws {
        let (source, poems) = try await adapter.make()
        let reader = PoetryReader(poems: source)
        let poem = try await reader.randomPoem(by: poems[0].author, maxLines: 3).get()
        #expect(poems.contains(poem) && poem.author == poems[0].author && poem.lineCount <= 3)
        #expect(
            await reader.randomPoem(by: nil, maxLines: 0)
                == .failure(.nothingThatShort(maxLines: 0))
        )
    }
}
