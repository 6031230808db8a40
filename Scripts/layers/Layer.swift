/// A part of a feature, with what it may import and name.
enum Layer: String, CaseIterable {
    case domain, data, presentation, ui
    /// The feature, its container and its flow, which stand beside the four folders.
    case root = ""

    /// The layer of a path such as `Features/Stopwatch/domain/TimerService.swift`.
    init(path: String) {
        let folder = path.split(separator: "/").dropFirst(2).first ?? ""
        self = Layer(rawValue: String(folder)) ?? .root
    }

    var allowedImports: [String] {
        let toolchain = ["Foundation", "Synchronization"]
        switch self {
        case .domain:
            return ["CoreDomain"]
        case .data:
            return ["CoreDomain", "CoreDatabase", "CoreFiles", "CoreNetwork"] + toolchain
        case .presentation:
            return ["CoreDomain", "CorePresentation"] + toolchain
        case .ui:
            return ["CoreUI", "CorePresentation"]
        case .root:
            return ["CoreFeature", "CoreUI", "CorePresentation"] + Layer.data.allowedImports
        }
    }

    /// The layers whose types it may name. `NameRules` narrows this for some layers.
    var visibleLayers: [Layer] {
        switch self {
        case .domain: [.domain]
        case .data: [.data, .domain]
        case .presentation: [.presentation, .domain]
        case .ui: [.ui, .presentation]
        case .root: Layer.allCases
        }
    }

    var title: String {
        self == .root ? "the feature's top folder" : "\(rawValue)/"
    }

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
