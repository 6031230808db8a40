/// A part of a feature, with the modules that it may import.
enum Layer: String, CaseIterable {
    case domain, data, presentation, ui
    /// The feature, its container and its flow, which stand beside the four folders.
    case root = ""

    var imports: [String] {
        let toolchain = ["Foundation", "Synchronization"]
        return switch self {
        case .domain: ["CoreDomain"]
        case .data: ["CoreDomain", "CoreDatabase", "CoreFiles", "CoreNetwork"] + toolchain
        case .presentation: ["CoreDomain", "CorePresentation"] + toolchain
        case .ui: ["CoreUI", "CorePresentation"]
        case .root: ["CoreFeature", "CoreUI", "CorePresentation"] + Layer.data.imports
        }
    }

    /// The other layers whose types it may name, before the finer rules for `presentation/` and `ui/`.
    var sees: [Layer] {
        switch self {
        case .domain: []
        case .data, .presentation: [.domain]
        case .ui: [.presentation]
        case .root: Layer.allCases
        }
    }

    var title: String { self == .root ? "the feature's top folder" : "\(rawValue)/" }

    /// What to do instead of reaching into a layer that is out of bounds.
    var remedy: String {
        switch self {
        case .domain: "Declare a port in domain/, and implement it in data/."
        case .data: "Return entities, and leave their wording to presentation/."
        case .presentation: "Call a use case, which the container passes in."
        case .ui: "Put ready-made text in the view state, or send an event."
        case .root: "Move what both need to Core."
        }
    }
}

/// A broken rule, written as a compiler would write it.
struct Violation: CustomStringConvertible {
    let path: String
    var line = 1
    let rule: String
    let remedy: String

    var description: String { "\(path):\(line): error: \(rule) \(remedy)" }
}
