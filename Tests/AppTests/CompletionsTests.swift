import Testing

@testable import App

struct CompletionsTests {
    private let completions = Completions(tree: CommandTree(container: .sample()))

    private func candidates(_ typed: String...) async throws -> [String] {
        try await completions.candidates(for: typed)
    }

    /// What can follow `herb-garden seed add`.
    private func afterAdd(_ typed: String...) async throws -> [String] {
        try await completions.candidates(for: ["herb-garden", "seed", "add"] + typed)
    }

    @Test func completesFeaturesAndCommands() async throws {
        #expect(try await candidates("c") == ["cellar", "config", "completions"])
        #expect(try await candidates("--json", "herb-garden", "seed", "") == ["add", "list"])
    }

    @Test func completesOptionsAndTheirChoices() async throws {
        #expect(try await afterAdd("--b") == ["--bed"])
        #expect(try await afterAdd("--bed", "") == ["north", "south"])
        #expect(try await afterAdd("--bed=s") == ["--bed=south"])
        #expect(try await afterAdd("--bed", "=", "s") == ["south"])
    }

    @Test func completesTheUsersNamesOnlyInTheirPlace() async throws {
        #expect(try await afterAdd("ba") == ["Basil", "Bay laurel"])
        #expect(try await afterAdd("--bed", "north", "bas") == ["Basil"])
        #expect(try await afterAdd("Basil", "ba").isEmpty)
    }

    @Test func seesThroughAShellsQuotingAndSplitting() async throws {
        #expect(try await afterAdd("Bay\\ l") == ["Bay laurel"])
        #expect(try await afterAdd("\"Bay l") == ["Bay laurel"])
        #expect(try await afterAdd("Herbs", ":", "M") == ["Mint"])
        #expect(try await afterAdd("Herbs:M") == ["Herbs:Mint"])
    }

    @Test func offersNoNameWithAControlCode() async throws {
        #expect(try await afterAdd("Odd").isEmpty)
    }
}
