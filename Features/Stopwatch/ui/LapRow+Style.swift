import CoreUI

extension LapRow {
    var style: Style {
        switch rank {
        case .best: .good
        case .worst: .bad
        case .current: .muted
        case .ordinary: .plain
        }
    }
}
