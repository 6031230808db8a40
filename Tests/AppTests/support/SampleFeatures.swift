import CoreDatabase
import CoreDomain
import CoreFeature
import CorePresentation
import Synchronization
import TestSupport

@testable import App

// These features stand in for the shipped ones, which may be removed.

/// A feature that works, and has commands.
struct GardenFeature: Feature {
    enum Bed: String, CaseIterable {
        case north, south
    }

    static let name = "Herb Garden"
    static let purpose = "Keep track of what grows."
    static let migrations: [Migration] = []
    static let settings = [Setting("garden.rows", default: 4, in: 1...9, help: "Rows.").declaration]
    static let plants = ["Basil", "Bay laurel", "Herbs:Mint", "Odd\u{1B}name"]
    static let card = Card(details: [Detail("Basil", "needs water", needsAttention: true)])

    init(platform: Platform) {}

    var commands: [Command] {
        let add = Command(
            "seed add",
            "Sow a seed.",
            examples: ["seed add basil"],
            Argument("PLANT", "What to sow.", .text.completing { Self.plants }),
            Option("bed", "BED", "Where.", Format<Bed>.choice)
        ) { plant, _ in
            Report(plant, json: JSON(plant))
        }
        let list = Command("seed list", "Show the seeds.") { Report("", json: [:]) }
        return [add, list]
    }

    func firstScreen(navigator: Navigator) -> Screen {
        Screen(Job(Self.name) { _ in Report("All green.", json: [:]) })
    }

    func summary() async throws -> Summary {
        Summary("3 herbs")
    }

    func card() -> Card {
        Self.card
    }
}

/// A feature whose summary fails.
struct CellarFeature: Feature {
    static let name = "Cellar"
    static let purpose = "Count the bottles."
    static let migrations: [Migration] = []

    let commands: [Command] = []

    init(platform: Platform) {}

    func firstScreen(navigator: Navigator) -> Screen {
        Screen(Job(Self.name) { _ in Report("Dark.", json: [:]) })
    }

    func summary() async throws -> Summary {
        throw Fault("The cellar is flooded.", remedy: "Pump it out.")
    }
}

/// A feature whose first summary ticks, and whose later ones do not.
final class KettleFeature: Feature {
    static let name = "Kettle"
    static let purpose = "Boil water."
    static let migrations: [Migration] = []
    static let heating = Summary("Heating", isTicking: true)
    static let boiled = Summary("Boiled")

    let commands: [Command] = []
    private let hasBoiled = Atomic(false)

    init(platform: Platform) {}

    func firstScreen(navigator: Navigator) -> Screen {
        Screen(Job(Self.name) { _ in Report("Hot.", json: [:]) })
    }

    func summary() async throws -> Summary {
        hasBoiled.exchange(true, ordering: .relaxed) ? Self.boiled : Self.heating
    }
}

extension AppContainer {
    static func sample(
        of types: [any Feature.Type] = [GardenFeature.self, CellarFeature.self],
        environment: [String: String] = [AppName.variable("HOME"): "/nowhere"]
    ) -> AppContainer {
        AppContainer(
            types: types,
            environment: environment,
            time: ManualClock(),
            http: FakeTransport()
        )
    }
}
