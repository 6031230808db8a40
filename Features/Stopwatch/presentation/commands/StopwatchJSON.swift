import CoreDomain
import CorePresentation

// Scripts read these keys, so each keeps its name and meaning from one release to the next.

extension Reading: JSONConvertible {
    var json: JSON {
        [
            "name": name.text,
            "status": status.rawValue,
            "elapsed_ms": elapsed.milliseconds,
            "laps": laps.all,
            "countdown_ms": stopwatch.countdown?.milliseconds,
            "remaining_ms": remaining?.milliseconds,
            "done": isDone,
            "phase": phase?.kind.rawValue,
            "round": phase?.round,
            "rounds": phase?.roundCount,
            "phase_remaining_ms": phase?.remaining.milliseconds,
            "notify": stopwatch.notifies,
        ]
    }
}

extension Lap: JSONConvertible {
    var json: JSON {
        [
            "number": number,
            "lap_ms": time.milliseconds,
            "total_ms": total.milliseconds,
        ]
    }
}

extension HistoryEntry: JSONConvertible {
    var json: JSON {
        [
            "id": id,
            "name": run.name.text,
            "started": started.description,
            "elapsed_ms": run.elapsed.milliseconds,
            "laps": run.laps.all,
            "countdown_ms": run.countdown?.milliseconds,
        ]
    }
}

extension TimeReport.Share: JSONConvertible {
    var json: JSON {
        ["date": day, "name": name.text, "elapsed_ms": time.milliseconds]
    }
}

extension TimeReport.Group: JSONConvertible {
    var json: JSON {
        ["name": title, "elapsed_ms": total.milliseconds]
    }
}
